with

listed as (

    select * from {{ ref('input_matches') }}
    where has_two_teams

),

matches as (

    select * from {{ ref('spadl_matches') }}

),

shots as (

    select * from {{ ref('shots') }}

),

threats as (

    select * from {{ ref('int_teams_threatening') }}

),

chances as (

    select
        matches.match_id,
        {% for side in ['home', 'away'] %}
            {{ exact_sum('if(shots.team_id = matches.' ~ side ~ '_team_id, shots.xg, 0)') }}
                as {{ side }}_xg,
        {% endfor %}

    from matches
    inner join shots on matches.match_id = shots.match_id and shots.period_id <= 2
    -- Events that miss a goal may miss chances too.
    where matches.home_goals = matches.result_home_goals
        and matches.away_goals = matches.result_away_goals
    group by all

)

select
    listed.match_id,
    listed.competition_id,
    listed.season_id,
    listed.round,
    listed.kickoff_at,
    listed.kickoff_at::date as match_date,
    listed.home_team_id,
    listed.away_team_id,
    listed.is_neutral,
    listed.is_knockout,
    {% for side in ['home', 'away'] %}
        coalesce(matches.{{ side }}_goals_at_90, listed.official_{{ side }}_goals)
            as {{ side }}_goals,
        chances.{{ side }}_xg,
        coalesce({{ side }}_threat.openings, 0) as {{ side }}_openings,
    {% endfor %}
    matches.match_id is not null as has_events
from listed
left join matches on listed.match_id = matches.match_id
left join chances on listed.match_id = chances.match_id
{% for side in ['home', 'away'] %}
    left join threats as {{ side }}_threat
        on listed.match_id = {{ side }}_threat.match_id
            and listed.{{ side }}_team_id = {{ side }}_threat.team_id
{% endfor %}
