{% set tiers = ['low', 'medium', 'high'] %}

with

appearances as (

    select * from {{ ref('int_appearances_valued') }}

),

matches as (

    select * from {{ ref('matches') }}
    where is_primary and kickoff_at is not null

),

spells as (

    select * from {{ ref('int_spells_tiered') }}

),

players as (

    select * from {{ ref('players') }}

),

by_match as (

    select
        appearances.player_id,
        appearances.match_id,
        appearances.team_id,
        matches.competition_id,
        matches.season_id,
        matches.kickoff_at,
        methods.pressure_method,
        appearances.minutes::decimal(18, 10) as played,
        appearances.vaep_value::decimal(18, 10) as earned,
        appearances.finishing_value::decimal(18, 10) as finished,
        {% for tier in tiers %}
            sum(if(spells.tier = '{{ tier }}', spells.actions, 0)) as {{ tier }}_count,
            sum(if(spells.tier = '{{ tier }}', spells.vaep_value, 0)::decimal(18, 10))
                as {{ tier }}_total,
        {% endfor %}

    from appearances
    inner join matches on appearances.match_id = matches.match_id
    cross join unnest({{ pressure_methods() }}) as methods (pressure_method)
    left join spells
        on appearances.match_id = spells.match_id
            and appearances.player_id = spells.player_id
            and methods.pressure_method = spells.pressure_method
    group by all

),

rolling as (

    select
        player_id,
        match_id,
        team_id,
        competition_id,
        season_id,
        kickoff_at,
        pressure_method,
        earned::double as match_vaep_value,
        (count(*) over last_ten)::integer as matches,
        (sum(played) over last_ten)::double as minutes,
        (sum(earned) over last_ten)::double * 90 / minutes as vaep_per_90,
        (sum(finished) over last_ten)::double * 90 / minutes as finishing_per_90,
        {% for tier in tiers %}
            (sum({{ tier }}_count) over last_ten)::integer as {{ tier }}_actions,
            (sum({{ tier }}_total) over last_ten)::double
            / nullif({{ tier }}_actions, 0) as {{ tier }}_value,
        {% endfor %}

    from by_match
    window last_ten as (
        partition by player_id, pressure_method
        order by kickoff_at, match_id rows between 9 preceding and current row
    )

)

select
    players.player_name,
    rolling.*
from rolling
inner join players on rolling.player_id = players.player_id
