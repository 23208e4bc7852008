create table match_digests as
select
    match_id,
    null::varchar as record_digest,
    null::varchar as actions_digest,
    null::varchar as features_digest
from matches;

alter table win_probabilities add column is_full_time boolean default false;
alter table player_ratings add column regular_peers integer;
