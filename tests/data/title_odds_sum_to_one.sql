select
    competition_id,
    season_id,
    round
from {{ ref('season_outlook') }}
group by all
having abs(sum(p_champion) - 1) > 1e-9
