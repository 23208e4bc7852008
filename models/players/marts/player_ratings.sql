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

),

-- A place among a handful of team-mates would pass for a place in the league.
counted as (

    select
        *,
        count_if(is_regular) over (partition by competition_id, season_id, position)::integer
            as regular_peers,
        is_regular and regular_peers >= 12 as is_ranked

    from described

)

select
    * exclude (regular_peers, is_ranked),
    if(is_ranked, 100 * cume_dist() over (peers order by stable_per_90), null)
        as stable_percentile,
    if(is_ranked, 100 * cume_dist() over (peers order by vaep_per_90), null)
        as vaep_percentile,
    if(is_ranked, 100 * cume_dist() over (peers order by decision_per_90), null)
        as decision_percentile,
    if(is_ranked, 100 * cume_dist() over (peers order by xt_per_90), null)
        as xt_percentile,
    regular_peers
from counted
window peers as (partition by competition_id, season_id, position, is_regular)
