import type { Project } from "../story.ts";

export const payments: Project = {
  name: "payments",
  callers: ["cmd/api/main.go", "internal/worker/run.go", "internal/admin/replay.go"],
  testCommand: "go test -race -v ./...",
  passed: (test, count) => `--- PASS: ${test}\nPASS\nok  \tgithub.com/acme/payments/internal\t${count / 50}s`,
  failed: (test, failure, count) =>
    `--- FAIL: ${test}\n${failure}\nFAIL\tgithub.com/acme/payments/internal\t${count / 50}s`,
  stories: [
    {
      issue: "PAY-311",
      pullRequest: 131,
      branch: "fix/double-charge",
      title: "A gateway timeout can charge the card twice",
      query: "idempotency key",
      report:
        "Fourteen customers were charged twice during yesterday's gateway slowdown. Each pair of charges is about 30 seconds apart.",
      file: "internal/charge/retry.go",
      symbol: "ChargeWithRetry",
      source: `func ChargeWithRetry(ctx context.Context, order Order) error {
\treturn backoff.Retry(func() error {
\t\treturn gateway.Charge(ctx, order.Amount, uuid.NewString())
\t}, policy)
}`,
      before: "uuid.NewString()",
      after: '"charge-"+order.ID',
      test: "TestChargeOnceAfterTimeout",
      failure:
        "    retry_test.go:58: gateway recorded 2 charges, want 1\n    retry_test.go:59: first attempt: context deadline exceeded",
      hunch:
        "Thirty seconds is our client timeout. The first call probably succeeded after we had stopped waiting for it.",
      cause:
        "The idempotency key is generated inside the retry loop, so each attempt looks like a new payment to the gateway.",
      objection: "Wouldn't it be safer not to retry charges at all?",
      decision:
        "After a timeout we would not know whether the card was charged, and the customer would press Pay again anyway. We keep the retry and derive the key from the order id, which also survives a restart.",
      risk: "A customer who switches cards after a decline reuses the key, so it needs the payment method as well.",
    },
    {
      issue: "PAY-342",
      pullRequest: 138,
      branch: "fix/ledger-deadlock",
      title: "Deadlock between refunds and payouts",
      query: "deadlock",
      report: "The payout job dies about once a night with a database error, always while refunds are being processed.",
      file: "internal/ledger/transfer.go",
      symbol: "lockAccounts",
      source: `func lockAccounts(tx *sql.Tx, from, to int64) error {
\tfor _, id := range []int64{from, to} {
\t\tif _, err := tx.Exec("SELECT 1 FROM accounts WHERE id = $1 FOR UPDATE", id); err != nil {
\t\t\treturn fmt.Errorf("lock account %d: %w", id, err)
\t\t}
\t}
\treturn nil
}`,
      before: "[]int64{from, to}",
      after: "[]int64{min(from, to), max(from, to)}",
      test: "TestOpposingTransfers",
      failure:
        "    transfer_test.go:92: lock account 7: ERROR: deadlock detected (SQLSTATE 40P01)\n        Process 4112 waits for ShareLock on transaction 88213; blocked by process 4109.",
      hunch: "A refund moves money the opposite way from a payout, between the same two accounts.",
      cause:
        "Each transfer locks its source account first. A refund and a payout therefore take the same two rows in opposite order, and Postgres ends the deadlock by killing one.",
      objection: "Why not use SERIALIZABLE and retry on failure?",
      decision:
        "In the load test, serializable isolation aborted 11% of transfers on the fee account, which every payment touches. We lock in order of account id instead, so no cycle can form.",
      risk: "The month-end adjustment script takes its own locks and does not follow this order yet.",
    },
    {
      issue: "PAY-368",
      pullRequest: 144,
      branch: "fix/webhook-panic",
      title: "Dispute webhooks crash the worker",
      query: "webhook nil pointer",
      report:
        "The worker has been crash-looping since 06:10 and the event queue is 12,000 deep. Nothing was deployed today.",
      file: "internal/webhook/dispute.go",
      symbol: "HandleDispute",
      source: `func HandleDispute(event Event) error {
\tcustomerID := event.Charge.Customer.ID
\treturn disputes.Open(event.Charge.ID, customerID, event.Reason)
}`,
      before: "event.Charge.Customer.ID",
      after: "orders.BuyerOf(event.Charge.ID)",
      test: "TestDisputeOnGuestCharge",
      failure:
        "panic: runtime error: invalid memory address or nil pointer dereference\n\ngoroutine 41 [running]:\ngithub.com/acme/payments/internal/webhook.HandleDispute(...)\n\tinternal/webhook/dispute.go:2 +0x2c",
      hunch: "No deploy means the input changed. One poisoned message at the head of the queue would explain the loop.",
      cause:
        "This is our first dispute on a guest checkout. Its webhook has no customer, we follow a nil pointer, and the message is redelivered for ever.",
      objection: "Can we just recover from the panic and ack the message?",
      decision:
        "Acking would drop a dispute silently, and an unanswered one is lost after seven days. We look the buyer up in our own orders, which works for guests too.",
      risk: "There is still no dead-letter queue, so the next malformed event blocks the rest in the same way.",
    },
  ],
};
