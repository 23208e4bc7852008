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


{#- Only words and codes that leave no doubt. Any other role is inferred from where he plays. -#}
{% macro role_named(given) -%}
    case
        {%- for role, pattern in {
            'goalkeeper': 'goalkeeper.*|gk|tw',
            'centre_back': '.*center ?back|defender .*centre.*|dc|iv[lrz]?',
            'full_back': '.*back.*|defender (left|right)|d[lr]|[lr]v',
            'defensive_midfielder': '.*defensive ?midfield.*|dm[cz]',
            'winger': '(left|right) ?(wing|midfield)|(attacking )?midfielder (left|right)|a?m[lr]|fw[lr]|o?[lr]m|[lr]a',
            'attacking_midfielder': '.*attacking ?midfield.*|amc|zo',
            'central_midfielder': '.*(center|central) ?midfield|mc|h[lr]',
            'striker': '.*(striker|forward).*|fw|h?st[lrz]?',
        }.items() %}
        when regexp_full_match({{ given }}, '{{ pattern }}', 'i') then '{{ role }}'
        {%- endfor %}
    end
{%- endmacro %}
