with

fits as (

    select * from {{ ref('int_study__classifier_fits') }}

)

select
    fits.feature_set,
    fits.classifier,
    curve.bin::integer as bin,
    struct_extract(curve.point, 'predicted') as predicted,
    struct_extract(curve.point, 'observed') as observed
from fits
cross join unnest(fits.calibration) with ordinality as curve (point, bin)
