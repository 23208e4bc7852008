{#- Pairs each of `these` matches with other providers' copies of it among `those`. -#}
{% macro same_real_match(these, those) -%}
with

-- Providers differ on the day by a time zone, and on who is at home at a neutral venue.
variants as (

    select
        match_id,
        provider,
        match_date + unnest([-1, 0, 1]) as match_date,
        home_name as first_name,
        away_name as second_name,
        home_goals as first_goals,
        away_goals as second_goals
    from {{ those }}
    union all
    select
        match_id,
        provider,
        match_date + unnest([-1, 0, 1]) as match_date,
        away_name as first_name,
        home_name as second_name,
        away_goals as first_goals,
        home_goals as second_goals
    from {{ those }}

),

-- A team plays once a day, so one name spelled alike is enough where the score agrees.
candidates as (

    select
        named.match_id,
        named.provider,
        variants.match_id as other_id,
        variants.provider as other_provider,
        jaro_winkler_similarity(named.home_name, variants.first_name) as home_likeness,
        jaro_winkler_similarity(named.away_name, variants.second_name) as away_likeness

    from {{ these }} as named
    inner join variants
        on named.match_date = variants.match_date and named.provider != variants.provider
    where
        coalesce(named.home_goals = variants.first_goals, true)
        and coalesce(named.away_goals = variants.second_goals, true)
        and (
            least(home_likeness, away_likeness) >= 0.8
            or greatest(home_likeness, away_likeness) = 1
        )

),

best as (

    select * from candidates
    window
        for_match as (
            partition by match_id, other_provider
            order by home_likeness + away_likeness desc, other_id asc
        ),
        for_other as (
            partition by other_id, provider
            order by home_likeness + away_likeness desc, match_id asc
        )
    qualify row_number() over for_match = 1 and row_number() over for_other = 1

)

select
    match_id,
    other_id,
    least(home_likeness, away_likeness) >= 0.8 as has_both_names
from best
{%- endmacro %}


{#- The fold that each of `these` matches, or a copy of it, has among the `trained` ones. -#}
{% macro trained_folds(these, trained) -%}
with

copies as (

    {{ same_real_match(these, trained) }}

),

found as (

    -- A converted copy may keep the id, and have no date to be known by.
    select these.match_id, trained.fold, if(these.match_id = trained.match_id, 1, 3) as precedence
    from {{ these }} as these
    inner join {{ trained }} as trained
        on split_part(these.match_id, ':', -1) = split_part(trained.match_id, ':', -1)

    union all

    select copies.match_id, trained.fold, 2 as precedence
    from copies
    inner join {{ trained }} as trained on copies.other_id = trained.match_id

)

select match_id, first(fold order by precedence, fold) as fold from found group by all
{%- endmacro %}
