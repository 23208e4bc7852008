-- Version 1's digests covered a sample of the actions. The next build fills in whole ones.
update stored.training_matches set digest = null;
alter table stored.training_matches add column actions_digest varchar;
alter table stored.training_matches add column is_starter boolean default false;
alter table stored.model_version add column starter varchar;
alter table stored.model_version add column definition varchar;
