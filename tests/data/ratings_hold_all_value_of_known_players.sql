select
    (select sum(ratings.vaep_value) from {{ ref('player_ratings') }} as ratings) as rated,
    (
        select sum(totals.vaep_value) from {{ ref('int_players_valued_by_match') }} as totals
        where totals.player_id is not null
    ) as earned
where abs(rated - earned) > 0.001
