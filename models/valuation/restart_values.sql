{{ price_restarts(ref('int_states_valued')) }}
