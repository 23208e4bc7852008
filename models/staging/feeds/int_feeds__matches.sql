{% set facts = [
    'competition_id', 'season_id', 'season_name', 'format', 'round', 'stage', 'is_neutral',
    'home_team_id', 'away_team_id', 'home_shootout_goals', 'away_shootout_goals', 'kickoff_at',
] %}

with

records as (

    select * from {{ ref('stg_feeds__records') }}
    where home_team_id is not null or away_team_id is not null

),

early_ends as (

    select distinct match_id from {{ ref('int_feeds__events_classified') }}
    where provider_type = 'Early end'

),

-- A match's events and its lineups each describe it in part. What a record says of the end of
-- the match outranks what another said while it was on, or before.
parsed as (

    select
        * exclude (events, players, status),
        if(records.status is null, null, {{ match_status('records.status') }}) as status,
        regexp_replace(kickoff, '^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)', '\1-\2-\3 \4:\5:')
            as written,
        timezone('UTC', if(
            regexp_matches(written, ':\d\d(\.\d+)?(Z|[+-][\d:]+)$'),
            try_cast(written as timestamptz),
            timezone(coalesce(time_zone, 'UTC'), try_cast(written as timestamp))
        )) as kickoff_at,
        try_cast(home_goals as integer) as home_score,
        try_cast(away_goals as integer) as away_score

    from records

),

ranked as (

    select
        *,
        list_position(['awarded', 'played', 'unfinished', null, 'scheduled'], status) as finality,
        (finality, home_score is null, file) as precedence,
        if(finality = min(finality) over copies, home_score || '-' || away_score, null) as score

    from parsed
    window copies as (partition by match_id)

),

merged as (

    select
        match_id,
        arg_min(file, precedence) as first_file,
        arg_min(status, precedence) as given_status,
        arg_min(home_score, precedence) as official_home_goals,
        arg_min(away_score, precedence) as official_away_goals,
        {% for fact in facts %}
            arg_min({{ fact }}, precedence) as {{ fact }},
        {% endfor %}

    from ranked
    group by match_id
    having
        {{ records_agree('score', 'score') }}
        and {{ records_agree('teams', 'ranked.home_team_id || ranked.away_team_id') }}

)

select
    merged.* exclude (merged.first_file, merged.given_status, merged.format) replace (
        try_cast(merged.round as integer) as round,
        try_cast(merged.home_shootout_goals as integer) as home_shootout_goals,
        try_cast(merged.away_shootout_goals as integer) as away_shootout_goals,
        lower(merged.is_neutral) in ('yes', 'true') is true as is_neutral
    ),
    merged.first_file as file,
    coalesce(merged.given_status, if(early_ends.match_id is null, 'played', 'unfinished'))
        as status,
    merged.format not ilike '%cup%' as is_league,
    not is_league and merged.round is null as is_knockout
from merged
left join early_ends on merged.match_id = early_ends.match_id
