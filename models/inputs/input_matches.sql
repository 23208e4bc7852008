with

matches as (

    {{ union_providers('int_*__matches') }}

),

checked as (

    select
        * replace (
            coalesce(competition_id, split_part(match_id, ':', 1) || ':unknown') as competition_id,
            coalesce(season_id, split_part(match_id, ':', 1) || ':unknown') as season_id
        ),
        coalesce(home_team_id != away_team_id, false) as has_two_teams

    from matches

)

select * from checked
