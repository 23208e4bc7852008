with

actions as (

    select * from {{ ref('spadl_actions') }}

),

action_values as (

    select * from {{ ref('action_values') }}

),

matches as (

    select * from {{ ref('spadl_matches') }}

),

played as (

    select * from {{ ref('int_players_by_season') }}

),

totals as (

    select
        actions.player_id,
        matches.competition_id,
        matches.season_id,
        least(floor(actions.start_x * 6 / 105), 5) as x_zone,
        least(floor(actions.start_y * 5 / 68), 4) as y_zone,
        count(*)::integer as actions,
        {{ exact_sum('action_values.vaep_value') }} as vaep_value

    from actions
    inner join action_values
        on actions.match_id = action_values.match_id
            and actions.action_id = action_values.action_id
    inner join matches on actions.match_id = matches.match_id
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
