import type { Project } from "../story.ts";

export const mobile: Project = {
  name: "mobile",
  callers: ["app/src/main/HomeScreen.kt", "app/src/main/OrderScreen.kt", "app/src/main/AppModule.kt"],
  testCommand: "./gradlew testDebugUnitTest",
  passed: (test, count) => `${test} PASSED\n\nBUILD SUCCESSFUL in 41s\n${count} actionable tasks: ${count} executed`,
  failed: (test, failure, count) => `${test} FAILED\n${failure}\n\n${count} tests completed, 1 failed`,
  stories: [
    {
      issue: "APP-56",
      pullRequest: 77,
      branch: "fix/delivery-date",
      title: "A delivery date test fails every evening",
      query: "flaky time zone",
      report:
        "DeliveryEstimateTest passes all morning and fails after about 5 pm. People have started re-running CI until it goes green.",
      file: "app/src/main/DeliveryEstimate.kt",
      symbol: "deliveryDay",
      source:
        "fun deliveryDay(order: Order): LocalDate =\n    order.promisedAt.atZone(ZoneId.systemDefault()).toLocalDate()",
      before: "ZoneId.systemDefault()",
      after: "order.address.zone",
      test: "DeliveryEstimateTest > showsPromisedDay",
      failure:
        "    java.lang.AssertionError: expected:<Thursday> but was:<Wednesday>\n        at DeliveryEstimateTest.showsPromisedDay(DeliveryEstimateTest.kt:24)",
      hunch: "Five in the afternoon on the west coast is midnight UTC. That is no coincidence.",
      cause:
        "The test is not flaky, it is right. We format the promised day in the device's time zone, so anyone ordering for an address elsewhere can see the wrong date.",
      objection: "Can we pin the test runner to UTC?",
      decision:
        "That would hide a real bug from us and leave it in for travellers. We use the zone of the delivery address, since that is where the parcel arrives.",
      risk: "Addresses cached by older versions of the app have no zone until the next sync.",
    },
    {
      issue: "APP-63",
      pullRequest: 83,
      branch: "fix/offline-basket",
      title: "Items added offline vanish from the basket",
      query: "offline sync",
      report:
        "Add something to the basket in airplane mode, reconnect, and it disappears. We're getting one-star reviews from commuters.",
      file: "app/src/main/BasketRepository.kt",
      symbol: "syncBasket",
      source: "suspend fun syncBasket() {\n    val remote = api.fetchBasket()\n    store.replace(remote)\n}",
      before: "api.fetchBasket()",
      after: "api.applyChanges(outbox.pending()).also { outbox.acknowledge(it.appliedIds) }",
      test: "BasketRepositoryTest > keepsPendingItems",
      failure:
        "    java.lang.AssertionError: expected:<[oat milk, coffee]> but was:<[coffee]>\n        at BasketRepositoryTest.keepsPendingItems(BasketRepositoryTest.kt:51)",
      hunch: "The item is saved locally, because it survives a restart. So it must be overwritten on reconnect.",
      cause:
        "The first sync after being offline replaces the local basket with the server's copy before the outbox has been sent.",
      objection: "Do we need a CRDT for this?",
      decision:
        "Not for one person's basket: the server has to have the last word on stock and prices anyway. We replay the outbox first and then take the server's answer.",
      risk: "An item that sold out in the meantime is dropped without a message.",
    },
    {
      issue: "APP-79",
      pullRequest: 90,
      branch: "fix/scanner-leak",
      title: "The barcode scanner crashes after a few scans",
      query: "memory leak",
      report:
        "Our top crash this release is in the barcode scanner. It takes ten or so scans, mostly on cheaper phones.",
      file: "app/src/main/ScannerFragment.kt",
      symbol: "startScanning",
      source:
        "private fun startScanning() {\n    GlobalScope.launch {\n        camera.frames.collect { frame -> preview.show(decoder.read(frame)) }\n    }\n}",
      before: "GlobalScope",
      after: "viewLifecycleOwner.lifecycleScope",
      test: "ScannerFragmentTest > releasesPreview",
      failure:
        "    java.lang.OutOfMemoryError: Failed to allocate a 8294416 byte allocation\n        at android.graphics.Bitmap.createBitmap(Bitmap.java:1122)\n        at ScannerFragment.startScanning(ScannerFragment.kt:3)",
      hunch: "The heap grows by the size of a few camera frames on each visit and never shrinks.",
      cause:
        "It is a memory leak: the frame collector runs in a global scope, so every closed scanner screen stays alive together with its bitmaps.",
      objection: "Would largeHeap get us through this release?",
      decision:
        "It would only move the crash from the tenth scan to the twentieth, with the camera still draining the battery. We tie the coroutine to the view, so leaving the screen cancels it.",
      risk: "Two other screens launch work in the global scope. A lint rule would catch them.",
    },
  ],
};
