with

appearances as (

    select * from {{ ref('int_spadl__appearances') }}

),

teams as (

    select * from {{ ref('teams') }}

),

players as (

    select * from {{ ref('players') }}

),

period_rules as (

    select * from {{ ref('period_rules') }}

),

places as (

    select
        match_id,
        team_id,
        player_id,
        {{ exact_avg('start_x') }} as mean_x,
        {{ exact_avg('abs(start_y - 34)') }} as mean_width,
        mean_x - median(mean_x) over (partition by match_id, team_id) as advance

    from {{ ref('int_spadl__actions') }}
    where restart_kind is null and not is_synthetic
    group by match_id, team_id, player_id

)

select
    appearances.match_id,
    appearances.team_id,
    teams.team_name,
    appearances.player_id,
    players.player_name,
    appearances.is_starter,
    appearances.minutes,
    coalesce(appearances.role, case players.position
        when 'Goalkeeper' then 'goalkeeper'
        when 'Defender' then if(places.mean_width > 20, 'full_back', 'centre_back')
        when 'Forward' then if(places.mean_width > 18.5, 'winger', 'striker')
        when 'Midfielder' then case
                when places.mean_width > 19 then if(places.advance < 0, 'full_back', 'winger')
                when places.advance < -1 then 'defensive_midfielder'
                when places.advance > 7 then 'attacking_midfielder'
                else 'central_midfielder'
            end
    end) as role,
    (came_on.starts_at_minute + appearances.on_moment % 10000 / 60)::float as on_minute,
    (went_off.starts_at_minute + appearances.off_moment % 10000 / 60)::float as off_minute
from appearances
left join places
    on appearances.match_id = places.match_id
        and appearances.team_id = places.team_id
        and appearances.player_id = places.player_id
left join period_rules as came_on on floor(appearances.on_moment / 10000) = came_on.period_id
left join period_rules as went_off on floor(appearances.off_moment / 10000) = went_off.period_id
left join teams on appearances.team_id = teams.team_id
left join players on appearances.player_id = players.player_id
