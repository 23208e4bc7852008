with

fixtures as (

    select * from {{ ref('int_season__all_fixtures') }}

),

rounds as (

    select * from {{ ref('int_season__rounds') }}

),

-- A fixture still to play, even one whose date has passed, is judged by the latest outlook.
dated as (

    select
        *,
        if(home_goals is null, date '9999-12-31', match_date) as known_by

    from fixtures

)

select
    dated.*,
    max(rounds.outlook_as_of) as outlook_as_of
from dated
left join rounds
    on dated.competition_id = rounds.competition_id
        and dated.season_id = rounds.season_id
        and dated.known_by >= rounds.outlook_as_of
group by all
