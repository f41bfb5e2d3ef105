list-paid-orders: {}
query-total: {}
add-column: {}
edit-row: {}
lock-account: {}
