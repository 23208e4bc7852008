with

-- A flattened export may give a team's name alone, in its events or in its list of matches.
event_teams as (

    select
        team_name,
        min(team_id) as team_id,
        min(team_id) = 'statsbomb:' || team_name as is_known_by_name

    from {{ ref('stg_statsbomb__events') }}
    group by team_name

),

records as (

    select
        listed.* replace (
            {% for side in ['home', 'away'] %}
                coalesce(
                    if({{ side }}.is_known_by_name, null, listed.{{ side }}_team_id),
                    {{ side }}.team_id,
                    'statsbomb:' || listed.{{ side }}_team_name
                ) as {{ side }}_team_id,
            {% endfor %}
        )

    from {{ ref('base_statsbomb__matches') }} as listed
    left join event_teams as home on listed.home_team_name = home.team_name
    left join event_teams as away on listed.away_team_name = away.team_name

)

{{ one_record_per_match('records') }}
