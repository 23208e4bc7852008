with

matches as (

    select * from {{ ref('int_spadl__matches') }}

),

strengths as (

    select * from {{ ref('int_season__strengths') }}

),

folds as (

    select * from {{ ref('int_training__folds') }}

)

select
    matches.match_id,
    matches.home_team_id,
    matches.is_neutral,
    strengths.home_expected_goals,
    strengths.away_expected_goals,
    folds.fold,
    folds.is_training
from matches
inner join strengths on matches.match_id = strengths.match_id
inner join folds on matches.match_id = folds.match_id
