with

seasons as (

    select * from {{ ref('int_season__formats') }}

),

fixtures as (

    select * from {{ ref('int_core__fixtures') }}

),

rules as (

    select * from {{ ref('stg_rules__leagues') }}

),

deductions as (

    select * from {{ ref('stg_rules__deductions') }}

),

big_leagues as (

    select * from {{ ref('big_leagues') }}

),

files as (

    select * from {{ ref('stg_files__listed') }}

),

leagues as (

    select * from seasons
    where table_status = 'league'

),

entrants as (

    select distinct
        lower(competition_id) as competition_id,
        lower(season_id) as season_id,
        lower(unnest([home_team_id, away_team_id])) as team_id

    from fixtures

),

unused_rules as (

    select
        rules.file,
        'error' as severity,
        'unused_rule' as kind,
        format(
            'The rules for {} match no season. Write ids as the seasons table has them.',
            concat_ws(', ', rules.competition_id, rules.season_id)
        ) as message

    from rules
    anti join seasons
        on rules.competition_id in (lower(seasons.competition_id), seasons.rules_id, 'default')
            and coalesce(rules.season_id = lower(seasons.season_id), true)
    anti join big_leagues on rules.competition_id = big_leagues.rules_id and rules.precedence = 2

),

unused_deductions as (

    select
        deductions.file,
        'error' as severity,
        'unused_deduction' as kind,
        format(
            '{} points were not deducted: {} has no match in {}, {}. '
            || 'Write ids as the fixtures table has them.',
            deductions.points, deductions.team_id, deductions.competition_id, deductions.season_id
        ) as message

    from deductions
    anti join entrants
        on deductions.competition_id = entrants.competition_id
            and deductions.season_id = entrants.season_id
            and deductions.team_id = entrants.team_id

),

assumed_rules as (

    select
        'seeds/league_rules.csv' as file,
        if(leagues.rules_id is null, 'warning', 'info') as severity,
        if(leagues.rules_id is null, 'default_rules', 'rules_by_name') as kind,
        format(
            '{}, {} has {}: {} go down, and ties go by {}. '
            || 'To change them, add rules/league_rules.csv.',
            leagues.competition_id, leagues.season_id,
            coalesce('the top league rules of ' || big_leagues.country_name, 'the default rules'),
            leagues.relegation_places, leagues.tie_breakers
        ) as message

    from leagues
    left join big_leagues on leagues.rules_id = big_leagues.rules_id
    where not leagues.has_own_rules and not (select bool_or(files.is_demo) from files)

)

select * from unused_rules
union all
select * from unused_deductions
union all
select * from assumed_rules
