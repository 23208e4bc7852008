{% set score = '^(\\d+) ?[-–:] ?(\\d+)$' %}

with

source as (

    select * from {{ ref('base_results__matches') }}

),

renamed as (

    select
        file,
        line,
        coalesce(nullif(concat_ws(' ', country, league), ''), 'results') as league,
        season as given_season,
        date as match_date,
        date + coalesce(try_cast(time as time), time '00:00') as kickoff_at,
        home_team as home_name,
        away_team as away_name,
        coalesce(source.home_goals, try_cast(regexp_extract(score, '{{ score }}', 1) as integer))
            as home_goals,
        coalesce(source.away_goals, try_cast(regexp_extract(score, '{{ score }}', 2) as integer))
            as away_goals,
        case
            when least(home_odds, draw_odds, away_odds) > 1
                then 1 / home_odds + 1 / draw_odds + 1 / away_odds
        end as book,
        1 / home_odds / book as p_home_win,
        1 / draw_odds / book as p_draw,
        1 / away_odds / book as p_away_win,
        score

    from source

),

distinct_matches as (

    select * exclude (score, book) from renamed
    window copies as (partition by league, match_date, home_name, away_name)
    qualify
        {{ refuse_if(
            "(home_goals is null) != (away_goals is null) or least(home_goals, away_goals) < 0"
            ~ " or greatest(home_goals, away_goals) > 99 or home_name = away_name"
            ~ " or home_goals is null and regexp_matches(score, '[0-9]')",
            '{}, line {}: this is no match of two teams with a score such as 2-1.', 'file', 'line'
        ) }}
        and {{ refuse_if(
            'min(100 * home_goals + away_goals) over copies != max(100 * home_goals + away_goals) over copies',
            '{} and {} both list {} against {}, but differ. Keep only the right copy.',
            'min(file) over copies', 'max(file) over copies', 'home_name', 'away_name'
        ) }}
        and row_number() over (copies order by home_goals is null, p_draw is null, file, line) = 1

),

-- Without a season column, a file that spans a year or less is one season. A longer one is cut
-- each July. A file of fixtures alone goes on from its league's last result.
dated as (

    select
        renamed.file,
        renamed.line,
        coalesce(renamed.given_season, year(
            if(
                max(renamed.match_date) over in_file - min(renamed.match_date) over in_file <= 366,
                min(renamed.match_date) over in_file,
                renamed.match_date
            ) - interval 6 month
        )::varchar) as own_season,
        renamed.given_season is null and count(renamed.home_goals) over in_file = 0 as goes_on

    from renamed
    window in_file as (partition by renamed.file, renamed.league)

),

seasoned as (

    select
        distinct_matches.* exclude (distinct_matches.given_season),
        coalesce(
            last_value(if(dated.goes_on, null, dated.own_season) ignore nulls) over (
                partition by distinct_matches.league
                order by distinct_matches.match_date
                range between interval 45 day preceding and current row
            ),
            dated.own_season
        ) as running_season,
        if(dated.goes_on, running_season, dated.own_season) as season

    from distinct_matches
    inner join dated on distinct_matches.file = dated.file and distinct_matches.line = dated.line

),

-- A fixture that was put off is played later under another date.
current_matches as (

    select * exclude (running_season) from seasoned
    qualify home_goals is not null or match_date = max(match_date) over (
            partition by league, season, home_name, away_name
        )

),

-- A team with two matches in a long season came for a play-off.
guests as (

    select
        current_matches.league,
        current_matches.season,
        side.team_name

    from current_matches
    cross join unnest([current_matches.home_name, current_matches.away_name]) as side (team_name)
    group by current_matches.league, current_matches.season, side.team_name
    qualify count(*) <= 2 and median(count(*)) over (
            partition by current_matches.league, current_matches.season
        ) >= 20

)

select current_matches.* from current_matches
anti join guests
    on current_matches.league = guests.league
        and current_matches.season = guests.season
        and guests.team_name in (current_matches.home_name, current_matches.away_name)
