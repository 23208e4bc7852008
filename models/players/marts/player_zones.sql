with

by_match as (

    select * from {{ ref('int_players__zone_totals') }}

),

matches as (

    select * from {{ ref('int_spadl__matches') }}

),

played as (

    select * from {{ ref('int_players__seasons') }}

),

totals as (

    select
        by_match.player_id,
        matches.competition_id,
        matches.season_id,
        by_match.x_zone,
        by_match.y_zone,
        sum(by_match.actions)::integer as actions,
        {{ exact_sum('by_match.vaep_value') }} as vaep_value

    from by_match
    inner join matches on by_match.match_id = matches.match_id
    group by all

),

zones as (

    select
        played.*,
        along.zone as x_zone,
        across.zone as y_zone

    from played
    cross join range(6) as along (zone)
    cross join range(5) as across (zone)

)

select
    zones.player_id,
    zones.competition_id,
    zones.season_id,
    (zones.x_zone + 0.5)::double * 105 / 6 as centre_x,
    (zones.y_zone + 0.5)::double * 68 / 5 as centre_y,
    coalesce(totals.actions, 0) as actions,
    coalesce(totals.vaep_value, 0) * 90 / zones.minutes as vaep_per_90
from zones
left join totals
    on zones.player_id = totals.player_id
        and zones.competition_id = totals.competition_id
        and zones.season_id = totals.season_id
        and zones.x_zone = totals.x_zone
        and zones.y_zone = totals.y_zone
