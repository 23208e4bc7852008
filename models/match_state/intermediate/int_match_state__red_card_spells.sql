{{ config(meta={'partition_by': 'match_id'}) }}

with

cards as (

    select * from {{ ref('int_spadl__cards') }}
    where reduces_team

),

matches as (

    select * from {{ ref('int_spadl__matches') }}

),

endings as (

    select
        cards.match_id,
        {{ match_moment('cards.period_id', 'cards.time_seconds') }} as until_moment,
        count(*) filter (where cards.team_id = matches.home_team_id) as home_cards,
        count(*) filter (where cards.team_id = matches.away_team_id) as away_cards

    from cards
    inner join matches on cards.match_id = matches.match_id
    group by all

    union all by name

    select
        match_id,
        'infinity'::double as until_moment

    from matches

),

spells as (

    select
        match_id,
        coalesce(max(until_moment) over earlier, 0) as after_moment,
        until_moment,
        coalesce(sum(home_cards) over earlier, 0)::integer as home_red_cards,
        coalesce(sum(away_cards) over earlier, 0)::integer as away_red_cards

    from endings
    window earlier as (
        partition by match_id order by until_moment rows between unbounded preceding and 1 preceding
    )

)

select * from spells
