with

source as (

    select * from {{ ref('base_spi__matches') }}

),

renamed as (

    select
        file,
        line,
        date as match_date,
        team1 as home_name,
        team2 as away_name,
        spi1 as home_spi,
        spi2 as away_spi,
        score1 as home_goals,
        score2 as away_goals,
        -- A zero projection would rule goals out, which no forecast means to do.
        if(proj_score1 is null, null, greatest(proj_score1, 0.1)) as home_expected_goals,
        if(proj_score2 is null, null, greatest(proj_score2, 0.1)) as away_expected_goals,
        prob1 / nullif(prob1 + probtie + prob2, 0) as p_home_win,
        probtie / nullif(prob1 + probtie + prob2, 0) as p_draw,
        prob2 / nullif(prob1 + probtie + prob2, 0) as p_away_win,
        importance1 as home_importance,
        importance2 as away_importance

    from source
    where
        if(
            least(spi1, spi2, prob1, probtie, prob2, importance1, importance2) < 0
            or greatest(spi1, spi2, importance1, importance2, 10 * proj_score1, 10 * proj_score2)
            > 100,
            error(
                format('{}, line {}: a rating, forecast or importance is out of range', file, line)
            ),
            true
        )
    window copies as (partition by date, team1, team2)
    -- A forecast may be revised until its match is played.
    qualify
        {% set played = 'if(score1 is null, null, [score1, score2, proj_score1, proj_score2])' %}
        {{ refuse_if(
            'arg_min(file, ' ~ played ~ ') over copies != arg_max(file, ' ~ played ~ ') over copies'
            ~ ' and min(' ~ played ~ ') over copies != max(' ~ played ~ ') over copies',
            '{} and {} both list {} against {}, but differ. Keep only the right copy.',
            'min(file) over copies', 'max(file) over copies', 'team1', 'team2'
        ) }}
        and row_number() over (copies order by score1 is null asc, file desc, line desc) = 1

)

select * from renamed
