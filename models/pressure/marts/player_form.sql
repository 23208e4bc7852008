with

appearances as (

    select * from {{ ref('int_players__appearances') }}

),

matches as (

    select * from {{ ref('matches') }}
    where is_primary and kickoff_at is not null

),

spells as (

    select * from {{ ref('int_pressure__tier_spells') }}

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
        sum(if(spells.tier = 'low', spells.actions, 0)) as low_count,
        sum(if(spells.tier = 'low', spells.vaep_value, 0)::decimal(18, 10)) as low_total,
        sum(if(spells.tier = 'medium', spells.actions, 0)) as medium_count,
        sum(if(spells.tier = 'medium', spells.vaep_value, 0)::decimal(18, 10)) as medium_total,
        sum(if(spells.tier = 'high', spells.actions, 0)) as high_count,
        sum(if(spells.tier = 'high', spells.vaep_value, 0)::decimal(18, 10)) as high_total

    from appearances
    inner join matches on appearances.match_id = matches.match_id
    cross join unnest(['tightness', 'leverage']) as methods (pressure_method)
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
        (sum(low_count) over last_ten)::integer as low_actions,
        (sum(low_total) over last_ten)::double / nullif(low_actions, 0) as low_value,
        (sum(medium_count) over last_ten)::integer as medium_actions,
        (sum(medium_total) over last_ten)::double / nullif(medium_actions, 0) as medium_value,
        (sum(high_count) over last_ten)::integer as high_actions,
        (sum(high_total) over last_ten)::double / nullif(high_actions, 0) as high_value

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
