-- Version 1's digests covered a sample of the actions. The next build fills in whole ones.
update stored.training_matches set digest = null;
alter table stored.training_matches add column actions_digest varchar;
alter table stored.training_matches add column is_starter boolean default false;
alter table stored.model_version add column starter varchar;
alter table stored.model_version add column definition varchar;

-- These stay empty until the models are next trained.
create table stored.frame_models (
    fold integer, features varchar[], weights double[], intercept double
);
create table stored.pass_rates (
    fold integer, provider varchar, type_name varchar, pass_kind varchar, is_header boolean,
    zone tinyint, direction tinyint, follows_opponent boolean, is_pressed boolean,
    passes integer, completed integer
);
