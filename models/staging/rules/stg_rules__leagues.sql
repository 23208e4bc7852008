{% set places = [
    'champions_league_places', 'europa_league_places', 'relegation_places',
    'relegation_playoff_places',
] %}

with

seeded as (

    select * from {{ ref('league_rules') }}

),

supplied as (

    select * from {{ ref('base_rules__leagues') }}

),

checked as (

    select
        * exclude (line) replace (
            try_cast(is_double_round_robin as boolean) as is_double_round_robin
        )

    from supplied
    window same_season as (partition by lower(competition_id), lower(season_id))
    qualify
        {{ refuse_if(
            'supplied.is_double_round_robin is not null'
            ~ ' and try_cast(supplied.is_double_round_robin as boolean) is null',
            '{}, line {}: is_double_round_robin must be true or false', 'file', 'line'
        ) }}
        and {{ refuse_if(
            'least(' ~ places | join(', ') ~ ') < 0',
            '{}, line {}: a number of places is below 0', 'file', 'line'
        ) }}
        {% for rule in places + ['tie_breakers', 'is_double_round_robin'] %}
            and {{ refuse_if(
                'count(distinct lower(supplied.' ~ rule ~ '::varchar)) over same_season > 1',
                '{} and {} give {} different values of ' ~ rule ~ '. Keep one.',
                'min(file) over same_season', 'max(file) over same_season', 'competition_id'
            ) }}
        {% endfor %}

),

combined as (

    select
        *,
        'seeds/league_rules.csv' as file,
        2 as precedence
    from seeded
    union all by name
    select
        *,
        1 as precedence
    from checked

)

select * replace (lower(competition_id) as competition_id, lower(season_id) as season_id)
from combined
