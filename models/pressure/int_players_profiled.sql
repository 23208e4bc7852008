{% set min_minutes, min_actions = 450, 30 %}

with

tiered as (

    select * from {{ ref('int_values_tiered') }}

),

seasons as (

    select * from {{ ref('int_players_by_season') }}

),

profiles as (

    select
        player_id,
        competition_id,
        season_id,
        pressure_method,
        {% for tier in ['low', 'medium', 'high'] %}
            sum(if(tier = '{{ tier }}', actions, 0))::integer as {{ tier }}_actions,
            {% for value, name in [('vaep_value', 'value'), ('decision_value', 'decision_value')] %}
                {{ exact_sum("if(tier = '" ~ tier ~ "', " ~ value ~ ', null)') }}
                / {{ tier }}_actions as {{ tier }}_{{ name }},
            {% endfor %}
        {% endfor %}
        least(low_actions, medium_actions, high_actions) as fewest_actions

    from tiered
    group by player_id, competition_id, season_id, pressure_method

)

select
    profiles.* exclude (profiles.fewest_actions),
    seasons.minutes >= {{ min_minutes }} and profiles.fewest_actions >= {{ min_actions }}
        as has_enough_data
from profiles
inner join seasons
    on profiles.player_id = seasons.player_id
        and profiles.competition_id = seasons.competition_id
        and profiles.season_id = seasons.season_id
