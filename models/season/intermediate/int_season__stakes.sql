with

outcomes as (

    select * from {{ ref('int_season__outcomes') }}

),

swings as (

    select
        win.match_id,
        win.team_id,
        win.p_champion - loss.p_champion as title,
        win.p_champions_league - loss.p_champions_league as champions_league,
        champions_league + win.p_europa_league - loss.p_europa_league as europe,
        -- A play-off is lost about half the time.
        loss.p_relegated - win.p_relegated
        + (loss.p_relegation_playoff - win.p_relegation_playoff) / 2 as relegation

    from outcomes as win
    inner join outcomes as loss on win.match_id = loss.match_id and win.team_id = loss.team_id
    where win.given = 'win' and loss.given = 'loss'

)

select
    *,
    100 * greatest(title, champions_league, relegation, 0) as importance,
    case greatest(title, champions_league, relegation, 0.01)
        when title then 'title'
        when champions_league then 'champions_league'
        when relegation then 'relegation'
    end as at_stake
from swings
where title is not null
