{{ config(materialized='tracked_view') }}

select * from {{ ref('shots') }}
where xg > 0.1
