{% set lineups -%}
    nullif(list_sort(flatten([
        {%- for side in ['home', 'away'] %}
        {%- for path in ['lineup[*].playerId', 'substitutions[*].playerIn', 'substitutions[*].minute'] %}
        {{ side }}_formation ->> '$.{{ path }}',
        {%- endfor %}
        {%- endfor %}
    ])), [])
{%- endset %}

{{ one_record_per_match(
    ref('base_wyscout__matches'), {'lineups': 'if(has_result, ' ~ lineups ~ ', null)'}
) }}
