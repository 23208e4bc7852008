select player_name from {{ ref('pitchhouse', 'player_ratings') }}
order by stable_per_90 desc
limit 5
