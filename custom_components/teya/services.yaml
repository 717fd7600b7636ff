self_test:
