{% set action_families = {
    'passing': ['pass', 'cross'],
    'carrying': ['dribble', 'take_on', 'bad_touch'],
    'shooting': ['shot', 'shot_freekick', 'shot_penalty'],
    'set_piece': [
        'throw_in', 'goalkick', 'corner_crossed', 'corner_short', 'freekick_crossed',
        'freekick_short'
    ],
    'defending': ['tackle', 'interception', 'clearance', 'foul'],
    'keeping': ['keeper_save', 'keeper_claim', 'keeper_punch', 'keeper_pick_up'],
} %}

with

seasons as (

    select * from {{ ref('int_players_by_season') }}

),

by_type as (

    select * from {{ ref('player_action_ratings') }}

),

goals as (

    select * from {{ ref('spadl_goals') }}
    where not is_own_goal

),

matches as (

    select * from {{ ref('spadl_matches') }}

),

totals as (

    select
        player_id,
        competition_id,
        season_id,
        {% for value in ['vaep', 'offensive', 'defensive', 'decision'] %}
            {{ exact_sum(value ~ '_value') }} as {{ value }}_value,
        {% endfor %}
        {% for name, types in action_families.items() %}
            {{ exact_sum('if(type_name in ' ~ types ~ ', vaep_value, 0)') }} as {{ name }}_value,
        {% endfor %}
        sum(actions)::integer as actions

    from by_type
    group by all

),

scored as (

    select
        goals.player_id,
        matches.competition_id,
        matches.season_id,
        count(*)::integer as goals

    from goals
    inner join matches on goals.match_id = matches.match_id
    group by all

)

select
    seasons.*,
    coalesce(totals.actions, 0) as actions,
    coalesce(scored.goals, 0) as goals,
    {% for value in ['vaep', 'offensive', 'defensive', 'decision'] %}
        coalesce(totals.{{ value }}_value, 0) as {{ value }}_value,
    {% endfor %}
    {% for value in ['vaep', 'offensive', 'defensive', 'decision'] + action_families | list %}
        coalesce(totals.{{ value }}_value, 0) * 90 / seasons.minutes
            as {{ value }}_per_90,
    {% endfor %}
from seasons
left join totals
    on seasons.player_id = totals.player_id
        and seasons.competition_id = totals.competition_id
        and seasons.season_id = totals.season_id
left join scored
    on seasons.player_id = scored.player_id
        and seasons.competition_id = scored.competition_id
        and seasons.season_id = scored.season_id
