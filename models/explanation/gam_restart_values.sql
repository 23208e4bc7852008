{{ price_restarts(ref('int_gam_states')) }}
