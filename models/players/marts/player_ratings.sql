with

played as (

    select * from {{ ref('int_players__seasons') }}

),

rated as (

    select * from {{ ref('int_players__ratings') }}
    where sample = 'all'

),

players as (

    select * from {{ ref('players') }}

),

seasons as (

    select * from {{ ref('seasons') }}

),

described as (

    select
        played.*,
        players.search_name,
        date_sub('year', players.birth_date, seasons.ends_at::date)::integer as age,
        rated.* exclude (rated.sample, rated.player_id, rated.competition_id, rated.season_id)

    from played
    inner join rated
        on played.player_id = rated.player_id
            and played.competition_id = rated.competition_id
            and played.season_id = rated.season_id
    inner join players on played.player_id = players.player_id
    inner join seasons
        on played.competition_id = seasons.competition_id
            and played.season_id = seasons.season_id

)

select
    *,
    if(is_regular, 100 * cume_dist() over (peers order by stable_per_90), null)
        as stable_percentile,
    if(is_regular, 100 * cume_dist() over (peers order by vaep_per_90), null)
        as vaep_percentile,
    if(is_regular, 100 * cume_dist() over (peers order by decision_per_90), null)
        as decision_percentile,
    if(is_regular, 100 * cume_dist() over (peers order by xt_per_90), null)
        as xt_percentile
from described
window peers as (partition by competition_id, season_id, position, is_regular)
