with

folds as (

    select * from {{ ref('int_training__folds') }}

),

seasons as (

    select * from {{ ref('seasons') }}

),

-- Both papers test on Serie A. Without it the last league stands in or, with
-- fewer than two leagues, a fold of the matches.
default_league as (

    select
        if(
            count(distinct competition_id) >= 2,
            first(
                competition_id
                order by
                    regexp_matches(competition_name, 'Italian|Serie A') desc, competition_id desc
            ),
            null
        ) as test_id

    from seasons
    where is_league and competition_id in (select folds.competition_id from folds)

),

split as (

    select
        folds.match_id,
        not bool_and(folds.is_training) over () as is_named_split,
        case
            when is_named_split
                then
                    if(
                        bool_or(folds.is_named_test) over (),
                        folds.is_named_test,
                        not folds.is_training
                    )
            when
                default_league.test_id is not null
                then folds.competition_id = default_league.test_id
            else folds.fold = 0
        end as is_test,
        not is_test and folds.is_training
        and (is_named_split or folds.is_league or default_league.test_id is null)
            as is_training_match

    from folds
    cross join default_league

)

select
    match_id,
    is_test
from split
where is_test or is_training_match
