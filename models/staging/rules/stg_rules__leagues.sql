with

seeded as (

    select * from {{ ref('league_rules') }}

),

supplied as (

    select * from {{ ref('base_rules__leagues') }}

)

select
    *,
    2 as precedence
from seeded

union all by name

select
    * exclude (file, line) replace (
        coalesce(
            try_cast(is_double_round_robin as boolean),
            if(
                is_double_round_robin is null,
                null,
                error(
                    format('{}, line {}: is_double_round_robin must be true or false', file, line)
                )
            )
        ) as is_double_round_robin
    ),
    1 as precedence
from supplied
