select
    (select sum(ratings.vaep_value) from {{ ref('player_ratings') }} as ratings) as rated,
    (
        select sum(totals.vaep_value) from {{ ref('int_players__match_totals') }} as totals
        inner join {{ ref('matches') }} as matches on totals.match_id = matches.match_id
        where totals.player_id is not null and matches.is_primary
    ) as earned
where abs(rated - earned) > 0.001
