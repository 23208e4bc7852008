with

matches as (

    select * from {{ ref('input_matches') }}
    where has_two_teams

),

teams as (

    select * from {{ ref('input_teams') }}

),

named as (

    select
        matches.match_id,
        matches.provider,
        matches.kickoff_at::date as match_date,
        {% for side in ['home', 'away'] %}
            {{ searchable(side ~ '.team_name') }} as {{ side }}_name,
            matches.official_{{ side }}_goals as {{ side }}_goals,
        {% endfor %}

    from matches
    left join teams as home on matches.home_team_id = home.team_id
    left join teams as away on matches.away_team_id = away.team_id

)

select * from named
