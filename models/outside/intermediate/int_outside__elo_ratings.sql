with

sheet as (

    select * from {{ ref('base_results__ratings') }}

),

teams as (

    select * from {{ ref('teams') }}

)

-- A rating dated on a match day may already know the result, so it counts from the next.
select
    teams.team_id,
    coalesce(sheet.date + 1, date '1800-01-01') as valid_from,
    min(sheet.elo) as elo
from sheet
inner join teams
    on {{ searchable('sheet.team') }} in ({{ searchable('teams.team_name') }}, lower(teams.team_id))
group by teams.team_id, valid_from
having {{ refuse_if(
    'min(sheet.elo) != max(sheet.elo)', '{} and {} give {} different ratings. Keep one.',
    'min(sheet.file)', 'max(sheet.file)', 'min(sheet.team)'
) }}
