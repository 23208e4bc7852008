with

matches as (

    select * from {{ ref('int_spadl__matches') }}

),

links as (

    select * from {{ ref('int_training__match_links') }}

),

linked as (

    select
        matches.*,
        links.real_match_id

    from matches
    inner join links on matches.match_id = links.match_id

),

-- Two providers' copies of a match go together, so that neither gives the other away.
named as (

    select
        match_id,
        real_match_id,
        provider,
        provider_number,
        competition_id,
        is_league,
        bool_or({{ is_named_for('test', when_unset=false) }}) over copies as is_named_test,
        bool_or({{ is_named_for('train', when_unset=true) }}) over copies
        and not is_named_test as is_eligible

    from linked
    window copies as (partition by real_match_id)
    {% if setting('test_competitions') or setting('test_seasons') %}
        qualify if(
            bool_or({{ is_named_for('test', when_unset=false) }}) over (),
            true,
            error('The vars test_competitions and test_seasons name no match that has events.')
        )
    {% endif %}

)

select * from named
