{{ config(meta={'partition_by': 'match_id'}) }}

with

actions as (

    select * from {{ ref('int_spadl__actions') }}

),

periods as (

    select * from {{ ref('int_spadl__periods') }}

),

features as (

    select * from {{ ref('action_features') }}

),

labels as (

    select * from {{ ref('action_labels') }}

),

matches as (

    select * from {{ ref('int_spadl__matches') }}

),

appearances as (

    select * from {{ ref('int_spadl__appearances') }}

),

cards as (

    select * from {{ ref('int_spadl__cards') }}

),

records as (

    select
        match_id,
        competition_id,
        season_id,
        kickoff_at,
        home_team_id,
        away_team_id,
        official_home_goals,
        official_away_goals,
        winner_team_id

    from matches

),

hashed as (

    {% for table, part in [
        ('actions', 'play'), ('periods', 'play'),
        ('features', 'features'), ('labels', 'features'),
        ('records', 'record'), ('appearances', 'record'), ('cards', 'record'),
    ] %}
        select
            match_id,
            '{{ part }}' as part,
            sum(row_hash) as total
        from (select match_id, {{ row_hash() }} as row_hash from {{ table }})
        group by all
        {{ 'union all' if not loop.last }}
    {% endfor %}

)

select
    match_id,
    md5(sum(total) filter (where part = 'record')::varchar) as record_digest,
    md5(sum(total) filter (where part = 'play')::varchar) as actions_digest,
    md5(sum(total) filter (where part = 'features')::varchar) as features_digest
from hashed
group by all
