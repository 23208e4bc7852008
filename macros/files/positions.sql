{#- The providers' words and codes for positions. The first pattern that fits decides. -#}
{% macro position_named(given) -%}
    case
        {%- for position, pattern in {
            'Goalkeeper': 'goalkeeper.*|gkp?|tw|1',
            'Defender': 'defender.*|.*back.*|d[clrf]|[lr]?[cw]?b\\d?|iv[lrz]?|[lr]v|2',
            'Midfielder': '.*midfield.*|[ad]?m[clrzd]|\\w*mf\\d?|[do]?[lr]m|h[lr]|z[do]|3',
            'Forward': '.*(striker|forward|attacker|wing).*|fw[lr]?|[lr]wf?|cf|ss|h?st[lrz]?|[lr]a|4',
        }.items() %}
        when regexp_full_match({{ given }}, '{{ pattern }}', 'i') then '{{ position }}'
        {%- endfor %}
    end
{%- endmacro %}
