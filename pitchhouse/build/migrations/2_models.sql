-- Version 1's digests covered a sample of the actions. The next build fills in whole ones.
update stored.training_matches set digest = null;
alter table stored.training_matches add column actions_digest varchar;
