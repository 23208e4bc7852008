with

matches as (

    select * from {{ ref('input_matches') }}

),

competitions as (

    select * from {{ ref('input_competitions') }}

),

links as (

    select * from {{ ref('int_training__match_links') }}

),

valued as (

    select * from {{ ref('int_spadl__matches') }}

),

-- Results files show a whole season where the provider's list holds a part.
spans as (

    select
        competition_id,
        season_id,
        min(kickoff_at) as starts_at,
        max(kickoff_at) as ends_at

    from {{ ref('int_core__fixtures') }}
    group by all

),

seasons as (

    select
        matches.competition_id,
        matches.season_id,
        matches.provider,
        coalesce(competitions.competition_name, matches.competition_id) as competition_name,
        bool_and(matches.is_league) as is_league,
        least(min(matches.kickoff_at), min(spans.starts_at)) as starts_at,
        greatest(max(matches.kickoff_at), max(spans.ends_at)) as ends_at,
        count(valued.match_id)::integer as matches_with_events,
        max(regexp_extract(matches.season_name, '(19|20)\d\d(\s*[-/_]\s*\d\d+)?')) as given_years,
        bool_and(matches.is_neutral) and not bool_and(matches.is_league) as is_tournament

    from matches
    left join competitions on matches.competition_id = competitions.competition_id
    left join spans
        on matches.competition_id = spans.competition_id and matches.season_id = spans.season_id
    left join valued on matches.match_id = valued.match_id
    group by all

),

-- Of the seasons that share a real match, the one with most matches with events leads.
copies as (

    select
        matches.competition_id,
        matches.season_id,
        row_number() over (
            partition by links.real_match_id
            order by seasons.matches_with_events desc, seasons.provider desc
        ) = 1 as is_leading

    from matches
    inner join links on matches.match_id = links.match_id
    inner join seasons
        on matches.competition_id = seasons.competition_id
            and matches.season_id = seasons.season_id

)

-- A name rests on the season's start alone, so that it does not change as matches are added.
select
    seasons.* exclude (seasons.given_years, seasons.is_tournament),
    case
        when len(seasons.given_years) > 4
            then left(seasons.given_years, 4) || '/' || right(seasons.given_years, 2)
        when len(seasons.given_years) = 4 then seasons.given_years
        when month(seasons.starts_at) >= 6 and not seasons.is_tournament
            then year(seasons.starts_at) || strftime(seasons.starts_at + interval 1 year, '/%y')
        else coalesce(year(seasons.starts_at)::varchar, seasons.season_id)
    end as season_name,
    -- A few shared matches do not make a whole season a copy.
    coalesce(avg(copies.is_leading::integer) >= 0.5, true) as is_primary
from seasons
left join copies
    on seasons.competition_id = copies.competition_id
        and seasons.season_id = copies.season_id
group by all
