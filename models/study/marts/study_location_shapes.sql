with

fits as (

    select * from {{ ref('int_study__classifier_fits') }}

)

select
    fits.classifier,
    struct_extract(curve.point, 'feature') as feature,
    struct_extract(curve.point, 'value') as value,
    struct_extract(curve.point, 'score') as score
from fits
cross join unnest(fits.shapes) as curve (point)
