with

fits as (

    select * from {{ ref('int_study__classifier_fits') }}

)

select
    * exclude (calibration, shapes),
    len(features)::integer as feature_count
from fits
