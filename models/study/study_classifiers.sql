with

fits as (

    select * from {{ ref('study_classifier_fits') }}

)

select
    * exclude (calibration, shapes),
    len(features)::integer as feature_count
from fits
