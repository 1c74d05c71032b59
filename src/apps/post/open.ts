import type { PostSource } from "../../play/transcript/post";

/** Opens Copy as a post. With several sources the user can choose among them, starting from `chosen`. */
export const openPostWindow = async (sources: PostSource[], chosen?: PostSource): Promise<void> =>
  (await import("./window")).showPost(sources, chosen);
