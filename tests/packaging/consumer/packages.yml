packages:
  - git: "{{ env_var('PITCHHOUSE_GIT_URL') }}"
    revision: "{{ env_var('PITCHHOUSE_REVISION') }}"
