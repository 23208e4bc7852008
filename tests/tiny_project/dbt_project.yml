# Three models under our macros, for testing the ledger and publishing in seconds.
name: pitchhouse
profile: pitchhouse
flags:
  send_anonymous_usage_stats: false
vars:
  spark_master: ""
on-run-start: "{{ open_ledger() }}"
on-run-end: "{{ publish(results) }}"
models:
  +materialized: tracked
