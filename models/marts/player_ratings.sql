with

played as (

    select * from {{ ref('int_players_by_season') }}

),

rated as (

    select * from {{ ref('int_players_rated') }}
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
    {% for value in ['stable', 'vaep', 'decision', 'xt'] %}
        if(is_regular, 100 * cume_dist() over (peers order by {{ value }}_per_90), null)
            as {{ value }}_percentile,
    {% endfor %}
from described
window peers as (partition by competition_id, season_id, position, is_regular)
